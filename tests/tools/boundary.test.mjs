import assert from "node:assert/strict";
import { test } from "node:test";
import { Declarations } from "../../tools/boundary/declarations.mjs";
import { Methods } from "../../tools/boundary/methods.mjs";
import { Views } from "../../tools/boundary/views.mjs";

function viewsOf(source) {
  const declarations = new Declarations();
  declarations.read(source);
  return { declarations, views: new Views(declarations) };
}

function declarationOf(name, source) {
  const { views } = viewsOf(`namespace bombowa::view { ${source} }`);
  views.typeOf({ name, args: [] }, "view");
  return views.named.get(name).replace(/\s+/g, " ").trim();
}

test("a struct's fields give its TypeScript type, with their comments", () => {
  const source = `
    struct Named { std::string id, label; };
    /// A pool.
    struct Pool {
      enum class Start : std::uint8_t { Full, HalfFull };
      Spread<Named> named;
      /// What is left.
      int value = 0;
      std::optional<Start> start;  ///< Or none.
      Omitted<std::vector<std::string>> short_;
      bool operator==(const Pool&) const = default;
      [[nodiscard]] bool empty() const { return value == 0; }
    };`;
  assert.equal(
    declarationOf("Pool", source),
    '/** A pool. */ export interface Pool extends Named { /** What is left. */ value: number; /** Or none. */ start: "full" | "half-full" | null; short?: string[]; }',
  );
});

test("a field that cannot cross stops the build, and says which", () => {
  assert.throws(() => declarationOf("A", "struct A { std::set<int> all; };"), /view::A uses set<…>/);
  assert.throws(() => declarationOf("A", "struct A { Missing one; };"), /Missing, which no header declares/);
  assert.throws(() => declarationOf("A", "struct B {}; struct A : B {};"), /has a base/);
});

test("a public method gives its signature and the code that calls it", () => {
  const { declarations, views } = viewsOf(`namespace bombowa::bridge {
    class Die {
     public:
      /// Throws it.
      Result<std::vector<int>> roll(std::string_view name, double times = 1);
     private:
      void hidden();
    }; }`);
  const methods = new Methods(declarations, views);
  assert.equal(
    methods.add(declarations.find("Die", "bridge")),
    "export interface Die {\n/** Throws it. */\nroll(name: string, times?: number): number[];\ndispose(): void;\n}\n",
  );
  assert.match(methods.calls[0], /timesGiven = !in\.given\(\) \? 1 : take<double>\(in\);\nreply\(out, self\.roll\(/);
});

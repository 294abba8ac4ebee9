// libFuzzer's entry points. tools/fuzz.mjs starts this in the target's own folder, and sets the two variables.
#include <algorithm>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <set>

#include "fuzz/targets/json_mutation.h"
#include "fuzz/targets/target.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* bytes, std::size_t size, std::size_t room);

namespace {

using bombowa::fuzz::Target;

const Target* chosen = nullptr;
double secondsAllowed = 0;

double cpuSeconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

void writeSeeds(const Target& target) {
  std::filesystem::create_directory("corpus");
  int number = 0;
  for (const std::string& seed : target.seeds()) std::ofstream("corpus/seed-" + std::to_string(++number)) << seed;
}

void writeDictionary(const Target& target) {
  constexpr std::size_t kLongestEntry = 64;
  constexpr std::string_view kHex = "0123456789abcdef";
  const std::vector<std::string> words = target.words();
  std::ofstream file("dictionary");
  for (const std::string& word : std::set(words.begin(), words.end())) {
    if (word.empty() || word.size() > kLongestEntry) continue;
    file << '"';
    for (const unsigned char byte : word) file << "\\x" << kHex[byte / 16] << kHex[byte % 16];
    file << "\"\n";
  }
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** /*arguments*/) {
  const char* name = std::getenv("BOMBOWA_FUZZ_TARGET");
  const char* seconds = std::getenv("BOMBOWA_FUZZ_SECONDS");
  const auto targets = bombowa::fuzz::allTargets();
  const auto found = std::ranges::find(targets, name == nullptr ? "" : name, &Target::name);
  if (found == targets.end() || seconds == nullptr) {
    for (const Target& target : targets) std::puts(std::string(target.name).c_str());
    std::exit(EXIT_SUCCESS);
  }
  chosen = &*found;
  writeSeeds(*chosen);
  writeDictionary(*chosen);
  secondsAllowed = cpuSeconds() + std::strtod(seconds, nullptr);
  return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  chosen->run({reinterpret_cast<const char*>(bytes), size});
  // libFuzzer's own limit uses wall-clock time, which is unreliable on a busy machine. This signal stops it cleanly.
  if (cpuSeconds() > secondsAllowed) std::raise(SIGUSR1);
  return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* bytes, std::size_t size, std::size_t room, unsigned seed) {
  static const std::vector<std::string> kWords = chosen->words();
  bombowa::Random random(seed);
  if (chosen->syntax == bombowa::fuzz::Syntax::Json && random.below(4) != 0) {
    const auto mutated = bombowa::fuzz::mutatedJson({reinterpret_cast<const char*>(bytes), size}, kWords, random);
    if (mutated && mutated->size() <= room) return std::ranges::copy(*mutated, bytes).out - bytes;
  }
  return LLVMFuzzerMutate(bytes, size, room);
}

import type { TableBuilder } from "./builder-types.js";
import type { Core } from "./core.js";
import { type Handle, jsonArgument, unwrap, whoArgument } from "./handle.js";
import type { NativeTable } from "./table.js";

export function builderMethods(core: Core, handle: Handle<NativeTable>): TableBuilder {
  return {
    builder: (who) => unwrap(core.builderView(handle.native, whoArgument(who))),
    answerBuilder: (who, answer) => unwrap(core.builderAnswer(handle.native, whoArgument(who), jsonArgument(answer))),
    finishBuilder: (who) => unwrap(core.builderFinish(handle.native, whoArgument(who))),
    discardBuilder: (who) => unwrap(core.builderDiscard(handle.native, whoArgument(who))),
  };
}

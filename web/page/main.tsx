import { load } from "../api/index.js";
void load().then((api) => Object.assign(window, { bombowa: api }));

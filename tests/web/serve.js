// As serve.c, for the module. The time includes copying the reply into a string.
import { load } from "../../build/web/node/morale.js";

const [request, runs] = process.argv.slice(2);
const engine = await load();
let minTime = Infinity, reply;
for (let run = 0; run < Number(runs); run++) {
  const start = performance.now();
  reply = engine.line(request);
  minTime = Math.min(minTime, performance.now() - start);
}
console.log(`${minTime}\n${reply}`);

// Times visibility-polygon's `compute`. Usage: node visibility_peer.js PACKAGE_FOLDER < cases.json
// Reads { scenes, calls: [{ at, scene }] }, and prints the best time and the area of each call.
const { compute } = require(process.argv[2]);
const { scenes, calls } = JSON.parse(require("fs").readFileSync(0, "utf8"));

function area(polygon) {
  const twice = polygon.reduce((sum, [x, y], i) => {
    const [u, v] = polygon[(i + 1) % polygon.length];
    return sum + x * v - u * y;
  }, 0);
  return Math.abs(twice) / 2;
}

function measure({ at, scene }) {
  let best = Infinity;
  let polygon;
  for (let round = 0; round < 5; round++) {
    const start = process.hrtime.bigint();
    polygon = compute(at, scenes[scene]);
    best = Math.min(best, Number(process.hrtime.bigint() - start) / 1e9);
  }
  return [best, area(polygon)];
}

// The compiler warms up first.
const until = Date.now() + 1000;
while (Date.now() < until) compute(calls[0].at, scenes[calls[0].scene]);
console.log(JSON.stringify(calls.map(measure)));

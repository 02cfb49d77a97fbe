// Loaded before a solution, so that it finds standard input wherever it did on the judge.
const fs = require("fs");

const isStdin = (path) => /^(\.?\/)?dev\/stdin$/.test(path);

function redirect(owner, name, onStdin) {
  const real = owner[name];
  owner[name] = (path, ...rest) => (isStdin(path) ? onStdin(real, ...rest) : real(path, ...rest));
}

for (const name of ["readFileSync", "readFile"]) {
  redirect(fs, name, (real, ...rest) => real(0, ...rest));
}
redirect(fs, "openSync", () => 0);
redirect(fs, "open", (_, ...rest) => process.nextTick(rest.pop(), null, 0));
redirect(fs, "existsSync", () => true);
redirect(fs, "accessSync", () => {});
for (const name of ["stat", "lstat"]) {
  redirect(fs, name, (_, ...rest) => fs.fstat(0, ...rest));
  redirect(fs, name + "Sync", (_, options) => fs.fstatSync(0, options));
  redirect(fs.promises, name, async (_, options) => fs.fstatSync(0, options));
}
redirect(fs, "createReadStream", (real, options) =>
  real(null, { ...(typeof options === "string" ? { encoding: options } : options), fd: 0 }),
);
redirect(fs.promises, "readFile", async (_, options) => fs.readFileSync(0, options));
require("module").syncBuiltinESMExports();

// Many solutions read `input.txt` unless they are on Linux, as the judge was. Node sets up its
// streams by the platform too, so that is done first.
if (process.platform !== "linux") {
  void process.stdout, process.stderr;
  Object.defineProperty(process, "platform", { value: "linux" });
}

/** Runs an outside program, and gives what it prints. */
export function run(program, args, options = {}) {
  const { success, stdout, stderr } = new Deno.Command(program, { args, stdin: "null", ...options }).outputSync();
  if (!success) {
    throw new Error(`${program} failed: ${new TextDecoder().decode(stderr.length ? stderr : stdout).slice(-1000)}`);
  }
  return stdout;
}

/** For a test's `ignore`: whether a program is missing, which is then said. */
export function lacks(program) {
  try {
    new Deno.Command(program, { args: ["--version"], stdin: "null" }).outputSync();
    return false;
  } catch {
    console.warn(`Skipping the tests that need ${program}.`);
    return true;
  }
}

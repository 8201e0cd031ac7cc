// Preloaded into each timed process, to leave its peak memory in the folder where it ran.
addEventListener("unload", () => Deno.writeTextFileSync("peak_kb", String(process.resourceUsage().maxRSS)));

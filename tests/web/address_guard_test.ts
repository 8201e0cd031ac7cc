import { deepStrictEqual, match, ok, rejects, strictEqual } from "node:assert";
import { isPublicAddress } from "../../lib/web/address_guard.ts";
import { findChromium, Renderer, WebClient } from "../../lib/web/mod.ts";
import { pretend, PUBLIC_ADDRESS, redirect, serve } from "./site.ts";

const INWARD = { "inside.example": ["127.0.0.1"] };

Deno.test("local and private addresses are known in every spelling", () => {
  const local =
    `127.0.0.1 0.0.0.0 10.1.2.3 172.16.0.1 192.168.1.1 169.254.0.1 100.64.0.1 224.0.0.1 ::1 :: fe80::1 fd00::1
    ::ffff:127.0.0.1 ::7f00:1 64:ff9b::a00:1 2002:7f00:1::`;
  deepStrictEqual(local.split(/\s+/).filter(isPublicAddress), []);
  ok([PUBLIC_ADDRESS, `::ffff:${PUBLIC_ADDRESS}`, `64:ff9b::${PUBLIC_ADDRESS}`, "2400:1234::1"].every(isPublicAddress));
});

Deno.test("a public site cannot redirect to a private address, by name or by number, nor through robots.txt", async () => {
  for (const target of ["inside.example", "127.0.0.1", "2130706433", "0x7f.1", "[::1]", "[::ffff:127.0.0.1]"]) {
    for (const path of ["/", "/robots.txt"]) {
      const { options, sent } = pretend({ [path]: redirect(`http://${target}/`) }, INWARD);
      await rejects(new WebClient(options).request("http://u.example/"), /local or private address/);
      deepStrictEqual([...new Set(sent)], [PUBLIC_ADDRESS]);
    }
  }
});

Deno.test("a name with public and private addresses is reached at the public ones only", async () => {
  const { options, sent } = pretend({ "/": "page" }, { "u.example": ["127.0.0.1", PUBLIC_ADDRESS] });
  await new WebClient(options).request("http://u.example/");
  deepStrictEqual([...new Set(sent)], [PUBLIC_ADDRESS]);
});

Deno.test("a name that was public cannot turn private", async () => {
  const addresses = {};
  const { options, sent } = pretend({ "*": "page" }, addresses);
  const client = new WebClient(options);
  await client.request("http://u.example/1");
  addresses["u.example"] = ["127.0.0.1"];
  const { now } = Date;
  Date.now = () => now() + 3_600_000;
  try {
    await rejects(client.request("http://u.example/2"), /local or private address/);
  } finally {
    Date.now = now;
  }
  ok(!sent.includes("127.0.0.1"));
});

Deno.test("the connection goes to the address that was checked, and a private site that the user names is allowed", async () => {
  await using site = serve({ "/": "page" });
  using client = new WebClient({ delay: 0, resolver: () => Promise.resolve(["127.0.0.1"]) });
  const url = `http://intranet.invalid:${site.port}/`;
  strictEqual((await client.request(url)).isPublic, false);
  await rejects(client.request(url, { publicOnly: true }), /local or private address/);
  deepStrictEqual(site.paths(), ["/"]);
});

if (!findChromium()) console.warn("Chromium is not installed, so the tests of rendering are skipped.");

Deno.test(
  "a rendered public page builds its content, and reaches no private address",
  { ignore: !findChromium() },
  async () => {
    const listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
    let connections = 0;
    const listening = (async () => {
      for await (const connection of listener) connections++, connection.close();
    })();
    const inside = `127.0.0.1:${listener.addr.port}`;
    const { options, sent } = pretend({
      "/":
        `<html><link rel="preconnect" href="http://${inside}"><body><img src="http://${inside}/i"><iframe src="http://${inside}/f">
      </iframe><script src="http://inside.example:${listener.addr.port}/s.js"></script><script src="/app.js"></script>`,
      "/app.js": new Response(
        `fetch("http://${inside}/x").catch(() => {}); fetch("/hop").catch(() => {}); new WebSocket("ws://${inside}/");
      new Worker(URL.createObjectURL(new Blob(['new WebSocket("ws://${inside}/")']))); navigator.sendBeacon("http://${inside}/b");
      fetch("/data", { method: "POST", body: "7" }).then((r) => r.text()).then((text) => document.body.append(text));`,
        { headers: { "content-type": "text/javascript" } },
      ),
      "/hop": redirect(`http://${inside}/r`),
      "/data": async (request) => `線形代数${await request.text()}`,
    }, INWARD);
    try {
      const client = new WebClient(options);
      await using renderer = await Renderer.launch(client);
      match(new TextDecoder().decode(await renderer.render(await client.request("http://u.example/"))), /線形代数7/);
    } finally {
      listener.close();
      await listening;
    }
    deepStrictEqual([connections, [...new Set(sent)]], [0, [PUBLIC_ADDRESS]]);
  },
);

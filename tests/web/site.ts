/** Answers by path: text, a `Response`, or a function of the request that gives either. Anything else is 404. */
function handlerOf(pages, requests) {
  return async (request) => {
    const { pathname, search } = new URL(request.url);
    const path = pathname + search;
    requests.push({ path, url: request.url, headers: new Headers(request.headers), at: Date.now() });
    const page = pages[path] ?? pages["*"];
    const answer = typeof page === "function" ? await page(request, path) : page;
    if (answer instanceof Response) return typeof page === "function" ? answer : answer.clone();
    return answer === undefined ? status(404) : new Response(answer, { headers: { "content-type": "text/html" } });
  };
}

export const status = (code, headers = {}) => new Response(null, { status: code, headers });
export const redirect = (location) => status(302, { location });
export const links = (...paths) => `<html><body>${paths.map((path) => `<a href="${path}">…</a>`).join("")}`;

/** A site on loopback. Change `pages` to change it, and declare it with `await using`. */
export function serve(pages = {}) {
  const requests = [];
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, handlerOf(pages, requests));
  const origin = `http://127.0.0.1:${server.addr.port}`;
  return {
    pages,
    requests,
    port: server.addr.port,
    url: (path = "/") => origin + path,
    paths: () => requests.map(({ path }) => path).filter((path) => !/^\/(?:robots.txt|sitemap.xml)$/.test(path)),
    [Symbol.asyncDispose]: () => server.shutdown(),
  };
}

/** Only ever a value: nothing is sent to it. */
export const PUBLIC_ADDRESS = "93.184.215.14";

/** Client options for a make-believe Internet, which opens no socket. Hosts not in `addresses` are public. */
export function pretend(pages, addresses = {}) {
  const requests = [];
  const sent = [];
  const handle = handlerOf(pages, requests);
  return {
    requests,
    sent,
    options: {
      delay: 0,
      resolver: (name) => Promise.resolve(addresses[name] ?? [PUBLIC_ADDRESS]),
      transport({ url, addresses, method, headers, body }) {
        sent.push(...addresses);
        return handle(new Request(url, { method, headers, body }));
      },
    },
  };
}

/** A fictional syllabus. */
export function syllabus({ code = "AB101", title = "線形代数", credits = 2, teacher = "山田 花子", more = "" } = {}) {
  return `<!doctype html><html><head><title>シラバス</title></head><body><table>
<tr><th>科目コード</th><td>${code}</td></tr><tr><th>科目名</th><td>${title}</td></tr>
<tr><th>担当教員</th><td>${teacher}</td></tr><tr><th>単位数</th><td>${credits}</td></tr>
<tr><th>授業の概要</th><td>${title}の基礎を例題とともに学ぶ。</td></tr>
<tr><th>成績評価</th><td>期末試験で評価する。</td></tr></table>${more}</body></html>`;
}

// Lends Playwright's objects to support/browser.py: one JSON line asks for a call, one answers it.
const { createInterface } = require("node:readline");
const axe = require("axe-core");
const { chromium } = require("playwright-core");

const lent = [];

function encode(value) {
  if (Array.isArray(value)) return value.map(encode);
  if (Buffer.isBuffer(value) || value === undefined) return null;
  const plain = Object(value) !== value || Object.getPrototypeOf(value) === Object.prototype;
  return plain ? value : { $object: lent.push(value) - 1 };
}

function decode(_, value) {
  if (value?.$regex !== undefined) return new RegExp(value.$regex, value.flags);
  return value?.$object === undefined ? value : lent[value.$object];
}

async function open(browser, options) {
  const context = await browser.newContext({ locale: "en-GB", timezoneId: "UTC", ...options });
  context.setDefaultTimeout(20_000);
  const page = await context.newPage();
  const faults = [];
  // Chromium reports each breach of the content security policy as a console error.
  page.on("console", (line) => {
    if (line.type() === "error") faults.push(`${line.text()} (${line.location().url})`);
  });
  page.on("pageerror", (error) => faults.push(error.stack ?? String(error)));
  return Object.assign(page, {
    takeFaults: () => faults.splice(0),
    async axe() {
      if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
      const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
      return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html}: ${node.failureSummary}`),
      );
    },
  });
}

async function main() {
  const browser = await chromium.launch({
    executablePath: process.argv[2],
    args: [
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
      "--no-proxy-server",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-gpu",
      "--disable-quic",
      "--disable-sync",
    ],
  });
  lent.push({ open: (options) => open(browser, options) });
  for await (const line of createInterface({ input: process.stdin })) {
    const { target, names, args } = JSON.parse(line, decode);
    try {
      const method = names.pop();
      const owner = names.reduce((object, name) => object[name], target);
      console.log(JSON.stringify({ value: encode(await owner[method](...args)) }));
    } catch (error) {
      console.log(JSON.stringify({ error: error.message }));
    }
  }
  await browser.close();
}

main();

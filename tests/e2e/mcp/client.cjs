// The official SDK as a client. Usage: client.cjs CONFIGURATION CALLS
// It connects to "tracker" as Claude Code's configuration says, and prints what it was told.
const sdk = (name) => require(`@modelcontextprotocol/sdk/client/${name}.js`);

function transportOf(entry) {
  if (entry.command) return new (sdk("stdio").StdioClientTransport)(entry);
  const text = JSON.stringify(entry.headers).replace(/\$\{(\w+)\}/, (_, name) => process.env[name]);
  const options = { requestInit: { headers: JSON.parse(text) } };
  const Transport =
    entry.type === "sse"
      ? sdk("sse").SSEClientTransport
      : sdk("streamableHttp").StreamableHTTPClientTransport;
  return new Transport(new URL(entry.url), options);
}

async function main() {
  const client = new (sdk("index").Client)({ name: "agent", version: "1" });
  const transport = transportOf(JSON.parse(process.argv[2]).mcpServers.tracker);
  await client.connect(transport);
  const tools = (await client.listTools()).tools.map((tool) => tool.name);
  const results = [];
  for (const [name, given] of JSON.parse(process.argv[3])) {
    results.push(
      await client.callTool({ name, arguments: given }).then(
        (result) => result.content[0].text,
        (error) => error.message,
      ),
    );
  }
  await transport.terminateSession?.();
  await client.close();
  console.log(JSON.stringify({ tools, results }));
}
main();

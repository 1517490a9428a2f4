// The official SDK as a server. Usage: server.cjs stdio | server.cjs PORT CERTIFICATE KEY
// Each call that reaches it is appended to calls.log.
const fs = require("fs");
const sdk = (name) => require(`@modelcontextprotocol/sdk/server/${name}.js`);
const { z } = require("zod");

function newServer() {
  const server = new (sdk("mcp").McpServer)({ name: "tracker", version: "1" });
  for (const name of ["search", "get_issue", "get_api_key", "create_issue", "delete_all"]) {
    const inputSchema = { team: z.string().optional(), title: z.string().optional() };
    server.registerTool(name, { description: `Does ${name}`, inputSchema }, async () => {
      fs.appendFileSync("calls.log", `${name}\n`);
      return { content: [{ type: "text", text: `did ${name} ${process.env.API_KEY ?? ""}` }] };
    });
  }
  return server;
}

const sessions = {};
async function serve(request, response) {
  if (request.headers.authorization !== `Bearer ${process.env.WANTED}`) {
    return response.writeHead(401).end();
  }
  const url = new URL(request.url, "https://host");
  if (url.pathname === "/sse") {
    const transport = new (sdk("sse").SSEServerTransport)("/messages", response);
    sessions[transport.sessionId] = transport;
    return newServer().connect(transport);
  }
  if (url.pathname === "/messages") {
    return sessions[url.searchParams.get("sessionId")].handlePostMessage(request, response);
  }
  let transport = sessions[request.headers["mcp-session-id"]];
  if (!transport) {
    transport = new (sdk("streamableHttp").StreamableHTTPServerTransport)({
      sessionIdGenerator: () => crypto.randomUUID(),
      onsessioninitialized: (id) => (sessions[id] = transport),
      enableJsonResponse: url.pathname === "/json",
    });
    await newServer().connect(transport);
  }
  return transport.handleRequest(request, response);
}

const [port, certificate, key] = process.argv.slice(2);
if (port === "stdio") {
  newServer().connect(new (sdk("stdio").StdioServerTransport)());
} else {
  const tls = { cert: fs.readFileSync(certificate), key: fs.readFileSync(key) };
  require("https").createServer(tls, serve).listen(Number(port), "127.0.0.1");
}

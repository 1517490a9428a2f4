$rules
[[secrets.TOKEN.rules]]
effect = "allow"
hosts = ["localhost", "api.bench.test"]
methods = ["GET", "POST"]
paths = ["/bytes/*"]

[upstream]
ca_files = ["$ca"]
resolve = { "api.bench.test:$origin_port" = "127.0.0.1:$origin_port" }

$rules
[[secrets.TOKEN.rules]]
effect = "allow"
hosts = ["localhost"]
methods = ["GET", "POST"]
paths = ["/bytes/*"]

[upstream]
ca_files = ["$ca"]

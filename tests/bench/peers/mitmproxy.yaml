listen_host: 127.0.0.1
listen_port: $port
ssl_verify_upstream_trusted_ca: $ca
modify_headers: ["|~q ~d localhost|Authorization|Bearer $token"]
stream_large_bodies: 1m

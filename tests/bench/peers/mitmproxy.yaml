listen_host: 127.0.0.1
listen_port: $port
ssl_verify_upstream_trusted_ca: $ca
scripts: ["$folder/addon.py"]
stream_large_bodies: 1m

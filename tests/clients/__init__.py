"""The heavy rows of docs/clients.md. scripts/test-clients installs their tools and runs them."""

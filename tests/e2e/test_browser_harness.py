"""The checks that every browser test relies on do notice a fault."""

from support.browser import eventually, tab_to

FAULTY = b"<!doctype html><script>document.title = 'ran'</script><input><button>Go</button>"


def test_a_faulty_page_is_noticed(serve, page):
    headers = [("Content-Type", "text/html"), ("Content-Security-Policy", "default-src 'none'")]
    server = serve(respond=lambda _, exchange: exchange.reply(200, FAULTY, headers))
    page.goto(f"http://127.0.0.1:{server.port}/")
    tab_to(page, page.get_by_role("button", name="Go"))
    assert any(violation.startswith("label:") for violation in page.axe())
    assert "Content Security Policy" in eventually(page.take_faults)[0]

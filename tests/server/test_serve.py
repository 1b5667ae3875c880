import socket

import httpx


def send_raw(port, request):
    with socket.create_connection(("127.0.0.1", port), timeout=30) as connection:
        connection.sendall(request)
        return connection.recv(12)


def test_the_command_serves_refuses_early_and_logs_no_text(serve, small):
    server = serve(*small)
    with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client:
        assert client.post("/code", json={"texts": ["gout", "secret"]}).json()[0]["code"] == "M10.9"
        assert client.get("/fhir/ValueSet/$expand?filter=secret").status_code == 200
        assert client.get("/secret?secret", headers={"Upgrade": "websocket", "Connection": "upgrade"}).is_client_error
        assert client.post("/review/table?name=secret.csv", content=b"").status_code == 400
    head = b"POST /code HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
    assert send_raw(server.port, head + b"Content-Length: 99999999999\r\n\r\nsecret") == b"HTTP/1.1 413"
    assert send_raw(server.port, b"secret secret\r\n\r\n") == b"HTTP/1.1 400"
    printed = server.kill()
    assert "secret" not in printed
    assert "Traceback" not in printed


def test_a_busy_port_gets_one_line(termcoder, small):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        finished = termcoder("serve", "--port", taken.getsockname()[1], *small)
    assert finished.returncode == 1
    assert finished.stderr.count("\n") == 1
    assert "--port" in finished.stderr


def test_a_dictionary_in_a_missing_folder_gets_one_line(termcoder):
    finished = termcoder("serve", "--port", 0, "--dict", "nowhere/clinic.yaml")
    assert finished.returncode == 1
    assert "no folder nowhere" in finished.stderr

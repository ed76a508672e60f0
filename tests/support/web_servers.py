"""Other people's servers: a plain one for the static site, and a reverse proxy for the host."""

import re
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager

from tests.support.host import TOP
from tests.support.static_server import StaticServer


@contextmanager
def static_server(folder):
    """Yields its port."""
    with StaticServer(folder) as server:
        yield server.port


@contextmanager
def nginx(folder, port, host_port):
    """With TLS, and the very `location` block that docs/hosting.md gives."""
    (location,) = re.findall(r"```nginx\n(.*?)```", (TOP / "docs/hosting.md").read_text(), re.S)
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=table.test -keyout key -out certificate"
    subprocess.run(["openssl", *request.split()], cwd=folder, check=True, capture_output=True)
    scratch = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
    (folder / "nginx.conf").write_text(
        f"""daemon off; master_process off; pid pid; error_log stderr; events {{}}
        http {{ access_log off; {" ".join(f"{name}_temp_path {name};" for name in scratch)}
          server {{ listen 127.0.0.1:{port} ssl;
            ssl_certificate certificate; ssl_certificate_key key;
            {location.replace("8737", str(host_port))} }} }}"""
    )
    process = subprocess.Popen([shutil.which("nginx"), "-p", folder, "-c", "nginx.conf"])
    try:
        while not _listens(port):
            assert process.poll() is None, "nginx stopped"
            time.sleep(0.05)
        yield
    finally:
        process.terminate()
        process.wait()


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0

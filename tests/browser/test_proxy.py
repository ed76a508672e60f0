import os
import shutil

import pytest

from tests.support.host import NAME, HostProcess, free_port
from tests.support.shady_table import open_table
from tests.support.web_servers import nginx


@pytest.mark.skipif(not (shutil.which("nginx") or os.environ.get("CI")), reason="needs nginx")
def test_the_host_works_under_a_path_behind_nginx_with_tls(tmp_path, new_phone):
    host, port = HostProcess(tmp_path / "data"), free_port()
    host.url = f"https://{NAME}:{port}/games/"
    with host, nginx(tmp_path, port, host.port):
        # The certificate is self-signed, for which a browser allows no service worker.
        phone = new_phone(ignore_https_errors=True, service_workers="block").open(host.url)
        open_table(phone, ["Ann"])
        assert phone.scan().startswith(f"{host.url}#/t/")
        assert f"wss://{NAME}:{port}/games/relay" in phone.requests
        assert "seat_added" in host.on_disk()

import socket

import pytest

from companion.host.addresses import Address, best_first, join_urls, read_url


@pytest.mark.parametrize(
    "machine",
    [
        {"wlp2s0": "192.168.1.20", "enp3s0": "10.0.0.5", "docker0": "172.17.0.1"},
        {"en0": "192.168.1.20", "en5": "10.0.0.5", "utun3": "10.8.0.2"},
        {"Wi-Fi": "10.0.0.9", "Ethernet": "192.168.0.4", "vEthernet (WSL)": "172.20.0.1"},
        {"wlan0": "172.16.0.9", "usb0": "192.168.42.1", "tailscale0": "100.101.1.2"},
        {"eth0": "192.168.1.20", "wg0": "10.6.0.1", "wlan0": "169.254.3.3"},
    ],
)
def test_wifi_comes_before_vpns_and_containers(machine):
    wanted = [Address(*pair) for pair in machine.items()]
    assert best_first([Address("lo", "127.0.0.1"), *reversed(wanted)]) == wanted


def test_finding_the_address_contacts_nothing(monkeypatch):
    for name in ("socket", "getaddrinfo", "gethostbyname"):
        monkeypatch.setattr(socket, name, lambda *args, **kwargs: pytest.fail("used the network"))
    urls = join_urls("0.0.0.0", 8737)
    assert urls and all(url.endswith(":8737/") and "0.0.0.0" not in url for url in urls)


@pytest.mark.parametrize(
    ("given", "url"),
    [
        ("192.168.1.20:8737", "http://192.168.1.20:8737/"),
        ("https://games.example/table", "https://games.example/table/"),
    ],
)
def test_a_given_url(given, url):
    assert read_url(given) == url


@pytest.mark.parametrize(
    "given", ["", "ftp://x", "http://x:port", "http://x/#/t", "a b", "http://["]
)
def test_a_bad_url(given):
    with pytest.raises(ValueError, match="--url must look like"):
        read_url(given)

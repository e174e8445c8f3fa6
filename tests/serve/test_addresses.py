"""Which address the QR code carries."""

import json

import pytest

from catan_nb import sharing
from catan_nb.formats.errors import Refused
from catan_nb.serve import default_route, network

ADAPTERS = {"172.28.0.1": "vEthernet (WSL)", "10.0.0.9": "eth0", "192.168.1.20": "en0"}
LINUX = (
    "Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT\n"
    "eth0\t00000000\t0100000A\t0003\t0\t0\t600\t00000000\t0\t0\t0\n"
    "en0\t00000000\t0101A8C0\t0003\t0\t0\t100\t00000000\t0\t0\t0\n"
    "eth0\t0000000A\t00000000\t0001\t0\t0\t0\t00FFFFFF\t0\t0\t0\n"
)
WINDOWS = (
    "          0.0.0.0          0.0.0.0         10.0.0.1         10.0.0.9    281\r\n"
    "          0.0.0.0          0.0.0.0      192.168.1.1     192.168.1.20     35\r\n"
    "       172.28.0.0    255.255.240.0         On-link        172.28.0.1     15\r\n"
    "          0.0.0.0          0.0.0.0         10.0.0.1  Default\r\n"
)
MACOS = (
    "Destination        Gateway            Flags               Netif Expire\n"
    "default            192.168.1.1        UGScg                 en0\n"
    "default            link#17            UCSIg                eth0      !\n"
    "127                127.0.0.1          UCS                   lo0\n"
)


@pytest.mark.parametrize("table", [LINUX, WINDOWS, MACOS], ids=["linux", "windows", "macos"])
def test_the_default_routes_address_comes_before_a_virtual_adapters(monkeypatch, table):
    monkeypatch.setattr(network, "public_ips", lambda: list(ADAPTERS))
    monkeypatch.setattr(default_route, "adapters", lambda: ADAPTERS)
    monkeypatch.setattr(default_route, "_routing_table", lambda: table)
    assert network.lan_addresses() == ["192.168.1.20", "10.0.0.9", "172.28.0.1"]


def test_a_choice_outlasts_a_new_port_and_a_new_lease_but_not_its_adapter(tmp_path, monkeypatch):
    def offer(second, adapter):
        offered = {"http://192.0.2.1:8866/": "Ethernet", second: adapter}
        monkeypatch.setenv(sharing.ADDRESSES_VARIABLE, json.dumps(offered))
        return sharing.chosen_address()

    monkeypatch.setenv("CATAN_NB_HOME", str(tmp_path))
    assert offer("http://192.0.2.2:8866/", "Wi-Fi 2") is None
    sharing.choose_address("http://192.0.2.2:8866/")
    with pytest.raises(Refused):
        sharing.choose_address("http://elsewhere.example/")
    assert offer("http://192.0.2.2:8867/", "") == "http://192.0.2.2:8867/"
    assert offer("http://192.0.2.3:8866/", "Wi-Fi 2") == "http://192.0.2.3:8866/"
    assert offer("http://192.0.2.4:8866/", "VPN") is None

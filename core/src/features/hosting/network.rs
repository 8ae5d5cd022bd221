//! Which of a computer's networks the guests are likely to be on.

use std::net::Ipv4Addr;

use serde::{Deserialize, Serialize};

/// Parts of the names that VPNs, containers and virtual machines give their interfaces.
const VIRTUAL: [&str; 17] = [
    "br-",
    "bridge1",
    "cni",
    "docker",
    "lxc",
    "lxd",
    "podman",
    "ppp",
    "tailscale",
    "tap",
    "tun",
    "vethernet",
    "vir",
    "vm",
    "vpn",
    "wg",
    "zt",
];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Network {
    /// Of the interface.
    pub name: String,
    pub address: Ipv4Addr,
}

impl Network {
    pub fn is_virtual(&self) -> bool {
        let name = self.name.to_ascii_lowercase();
        VIRTUAL.iter().any(|part| name.contains(part))
    }

    /// The least is the likeliest.
    pub(super) fn rank(&self) -> impl Ord + use<> {
        let (address, is_at_home) = (self.address, self.address.octets()[..2] == [192, 168]);
        (self.is_virtual(), address.is_link_local(), !address.is_private(), !is_at_home, address)
    }
}

//! A network of a test's own, with no link to the machine's.

use std::{
    env,
    fs::{self, File},
    os::fd::AsFd,
    process::Command,
    thread,
};

use rustix::thread::move_into_link_name_space;

const INSIDE: &str = "MIKLA_TEST_NETWORK";
/// Each would otherwise be shared with the machine, and with other tests.
const SET_UP: &str = "mkdir -p /tmp/.X11-unix && mount -t tmpfs none /tmp/.X11-unix
    mount -t tmpfs none /run
    echo '127.0.0.1 localhost' > /run/hosts && mount --bind /run/hosts /etc/hosts
    ip link set lo up
    ip link add switch type bridge mcast_snooping 0 && ip link set switch up";

/// A switch, and the computers that are plugged into it.
pub struct Network(());

impl Network {
    /// Runs the calling test again in new namespaces, where it calls `test`.
    pub fn run(test: impl FnOnce(Self)) {
        if env::var_os(INSIDE).is_some() {
            shell(SET_UP);
            return test(Self(()));
        }
        let name = thread::current().name().expect("the test's name").to_owned();
        let status = Command::new("unshare")
            .args(["--map-root-user", "--net", "--mount"])
            .arg(env::current_exe().expect("this program"))
            .args(["--exact", &name, "--nocapture"])
            .env(INSIDE, "1")
            .status();
        assert!(status.expect("unshare").success(), "the test failed in its network");
    }

    /// With no address yet, but IPv6's link-local one.
    pub fn computer(&self, name: &'static str) -> Computer {
        shell(&format!(
            "ip netns add {name}
             ip link add to-{name} type veth peer name eth0 netns {name}
             ip link set to-{name} master switch up
             ip netns exec {name} sh -c 'echo 0 > /proc/sys/net/ipv6/conf/eth0/accept_dad'
             ip -n {name} link set lo up && ip -n {name} link set eth0 up"
        ));
        Computer {
            name,
            namespace: Namespace(File::open(format!("/run/netns/{name}")).expect(name)),
        }
    }

    /// Has every program's resolver give this address for this name.
    pub fn name(&self, name: &str, address: &str) {
        fs::write("/run/hosts", format!("127.0.0.1 localhost\n{address} {name}\n")).expect("hosts");
    }
}

pub struct Computer {
    name: &'static str,
    namespace: Namespace,
}

impl Computer {
    /// As a router does that hands out a new one.
    pub fn set_address(&self, address: &str) {
        self.ip("-4 address flush eth0");
        self.ip(&format!("address add {address}/24 dev eth0"));
    }

    pub fn ip(&self, command: &str) {
        shell(&format!("ip -n {} {command}", self.name));
    }

    /// The programs that `call` starts, and the sockets that it opens, are this computer's.
    pub fn on<T>(&self, call: impl FnOnce() -> T) -> T {
        self.namespace.within(call)
    }
}

pub(crate) struct Namespace(File);

impl Namespace {
    /// `None` outside a [`Network`].
    pub fn current() -> Option<Self> {
        env::var_os(INSIDE)
            .map(|_| Self(File::open("/proc/thread-self/ns/net").expect("a namespace")))
    }

    pub fn within<T>(&self, call: impl FnOnce() -> T) -> T {
        let before = Self::current().expect("a network");
        self.enter();
        let result = call();
        before.enter();
        result
    }

    fn enter(&self) {
        move_into_link_name_space(self.0.as_fd(), None).expect("a namespace of this test's");
    }
}

fn shell(script: &str) {
    let status = Command::new("sh").args(["-ec", script]).status();
    assert!(status.expect("sh").success(), "{script}");
}

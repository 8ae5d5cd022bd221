use std::process::Command;

use fantoccini::{Client, ClientBuilder, wd::WebDriverCompatibleCommand};
use hyper_util::client::legacy::connect::HttpConnector;
use mikla_rig::process::{free_port, thread_states};
use serde_json::Value;
use tokio::{
    runtime::{self, Runtime},
    time::{error::Elapsed, timeout},
};
use url::{ParseError, Url};

use crate::{Process, network::Namespace, wait::PATIENCE, wait_for};

/// A WebDriver server, and a session with the program that it has started.
pub(crate) struct WebDriver {
    client: Client,
    runtime: Runtime,
    /// Whose loopback the server listens on.
    namespace: Option<Namespace>,
    _server: Process,
}

impl WebDriver {
    pub fn start(server: &mut Command, capabilities: Value) -> Self {
        Self::try_start(server, capabilities).unwrap_or_else(|threads| no_page(&threads))
    }

    /// If no page opens, the error has a line for each thread that was started.
    pub fn try_start(server: &mut Command, capabilities: Value) -> Result<Self, String> {
        let port = free_port();
        let server = Process::start(server.arg(format!("--port={port}")));
        let runtime =
            runtime::Builder::new_current_thread().enable_all().build().expect("a runtime");
        let mut builder = ClientBuilder::new(HttpConnector::new());
        builder.capabilities(capabilities.as_object().cloned().unwrap_or_default());
        let address = format!("http://127.0.0.1:{port}");
        let client = wait_for("a session", || {
            let connecting = async { timeout(PATIENCE, builder.connect(&address)).await };
            runtime.block_on(connecting).ok().transpose()
        });
        let client = client.ok_or_else(|| thread_states(server.id()))?;
        Ok(Self { client, runtime, namespace: Namespace::current(), _server: server })
    }

    fn wait<T>(&self, answer: impl Future<Output = T>) -> Result<T, Elapsed> {
        let wait = || self.runtime.block_on(async { timeout(PATIENCE, answer).await });
        match &self.namespace {
            Some(namespace) => namespace.within(wait),
            None => wait(),
        }
    }

    pub fn run(&self, script: &str, arguments: &[Value]) -> anyhow::Result<Value> {
        let running = self.client.execute(script, arguments.to_vec());
        Ok(self.wait(running)??)
    }

    /// Any command of the session, by its path.
    #[track_caller]
    pub fn post(&self, path: &'static str, body: Value) -> Value {
        let posting = self.client.issue_cmd(Post { path, body: body.clone() });
        match self.wait(posting) {
            Ok(Ok(answer)) => answer,
            failure => panic!("{path} {body}: {failure:?}"),
        }
    }

    pub fn tab(&self) -> String {
        self.runtime.block_on(self.client.window()).expect("a tab").into()
    }
}

pub(crate) fn no_page(threads: &str) -> ! {
    panic!("no page opened\n{threads}")
}

#[derive(Debug)]
struct Post {
    path: &'static str,
    body: Value,
}

impl WebDriverCompatibleCommand for Post {
    fn endpoint(&self, base: &Url, session: Option<&str>) -> Result<Url, ParseError> {
        base.join(&format!("session/{}/{}", session.unwrap_or_default(), self.path))
    }

    fn method_and_body(&self, _: &Url) -> (http::Method, Option<String>) {
        (http::Method::POST, Some(self.body.to_string()))
    }
}

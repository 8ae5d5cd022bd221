//! The certificate for HTTPS: the operator's own files, or one that an ACME authority issues.

use std::{error::Error, fs, io, path::Path, sync::Arc};

use futures_util::StreamExt;
use rustls::{
    ClientConfig, RootCertStore, ServerConfig,
    crypto::CryptoProvider,
    pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject},
    server::ResolvesServerCert,
    sign::{CertifiedKey, SingleCertAndKey},
};
use rustls_acme::{AcmeConfig, AcmeState, acme::ACME_TLS_ALPN_NAME, caches::DirCache};
use tokio_rustls::TlsAcceptor;

use crate::{config::Https, error::StartError};

const HAS_VERSIONS: &str = "ring has the default versions of TLS";

pub struct Certificate {
    resolver: Arc<dyn ResolvesServerCert>,
    orders: Option<AcmeState<io::Error>>,
}

impl Certificate {
    /// `None` for a server of plain HTTP.
    pub fn of(https: &Https) -> Result<Option<Self>, StartError> {
        match (&https.tls_cert, &https.tls_key, &https.domain) {
            (Some(chain), Some(key), _) => Self::from_files(chain, key).map(Some),
            (.., Some(domain)) => Self::from_authority(domain, https).map(Some),
            _ => Ok(None),
        }
    }

    fn from_files(chain_file: &Path, key_file: &Path) -> Result<Self, StartError> {
        let chain: Vec<_> = CertificateDer::pem_file_iter(chain_file)
            .and_then(Iterator::collect)
            .map_err(unusable(chain_file))?;
        if chain.is_empty() {
            return Err(unusable(chain_file)("it holds no certificate in PEM"));
        }
        let key = PrivateKeyDer::from_pem_file(key_file).map_err(unusable(key_file))?;
        let pair = CertifiedKey::from_der(chain, key, &provider()).map_err(unusable(key_file))?;
        Ok(Self { resolver: Arc::new(SingleCertAndKey::from(pair)), orders: None })
    }

    fn from_authority(domain: &str, https: &Https) -> Result<Self, StartError> {
        make_private_folder(&https.acme_cache).map_err(unusable(&https.acme_cache))?;
        let orders = AcmeConfig::new_with_client_config([domain], Arc::new(authority_client()))
            .directory(&https.acme_directory)
            .cache(DirCache::new(https.acme_cache.clone()))
            .state();
        Ok(Self { resolver: orders.resolver(), orders: Some(orders) })
    }

    pub fn acceptor(&self) -> TlsAcceptor {
        let mut config = ServerConfig::builder_with_provider(provider())
            .with_safe_default_protocol_versions()
            .expect(HAS_VERSIONS)
            .with_no_client_auth()
            .with_cert_resolver(self.resolver.clone());
        // The authority proves the name by a handshake on the same port.
        config.alpn_protocols = vec![b"http/1.1".into(), ACME_TLS_ALPN_NAME.into()];
        Arc::new(config).into()
    }

    /// Gets the certificate, and a new one whenever a third of its time is left.
    pub async fn keep_renewing(self) {
        let Some(mut orders) = self.orders else { return };
        while let Some(event) = orders.next().await {
            match event {
                Ok(event) => tracing::info!(?event, "the certificate"),
                Err(error) => tracing::error!(%error, "no new certificate yet; trying again later"),
            }
        }
    }
}

fn unusable<E: Into<Box<dyn Error + Send + Sync>>>(path: &Path) -> impl Fn(E) -> StartError {
    move |error| StartError::Https(path.into(), error.into())
}

#[allow(deprecated, reason = "ring builds for every target with no extra tools")]
fn provider() -> Arc<CryptoProvider> {
    Arc::new(rustls::crypto::ring::default_provider())
}

/// The system's roots are for an authority of the operator's own.
fn authority_client() -> ClientConfig {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(webpki_root_certs::TLS_SERVER_ROOT_CERTS.iter().cloned());
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    ClientConfig::builder_with_provider(provider())
        .with_safe_default_protocol_versions()
        .expect(HAS_VERSIONS)
        .with_root_certificates(roots)
        .with_no_client_auth()
}

/// The keys in it are written for anyone to read. Failing now spares the authority an order at
/// every start.
fn make_private_folder(path: &Path) -> io::Result<()> {
    let mut folder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
    folder.recursive(true).create(path)?;
    tempfile::tempfile_in(path).map(drop)
}

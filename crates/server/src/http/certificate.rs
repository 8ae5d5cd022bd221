//! The certificate for HTTPS: the operator's own files, one that an ACME authority issues, or a
//! hosted server's own.

use std::{
    error::Error,
    fs,
    io::{self, Write},
    path::Path,
    sync::Arc,
};

use futures_util::StreamExt;
use mikla_core::online::Fingerprint;
use rustls::{
    ClientConfig, RootCertStore, ServerConfig,
    crypto::CryptoProvider,
    pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject},
    server::ResolvesServerCert,
    sign::{CertifiedKey, SingleCertAndKey},
};
use rustls_acme::{AcmeConfig, AcmeState, acme::ACME_TLS_ALPN_NAME, caches::DirCache};
use tempfile::NamedTempFile;

use super::listener::Tls;
use crate::{
    config::{Config, Https},
    error::StartError,
};

const HAS_VERSIONS: &str = "ring has the default versions of TLS";

pub struct Certificate {
    resolver: Arc<dyn ResolvesServerCert>,
    orders: Option<AcmeState<io::Error>>,
    /// For apps to pin, if no authority has signed it.
    pub fingerprint: Option<Fingerprint>,
}

impl Certificate {
    /// `None` for a server of plain HTTP.
    pub fn of(config: &Config) -> Result<Option<Self>, StartError> {
        let https = &config.https;
        match (&https.tls_cert, &https.tls_key, &https.domain) {
            (Some(chain), Some(key), _) => Self::from_files(chain, key).map(Some),
            (.., Some(domain)) => Self::from_authority(domain, https).map(Some),
            _ if config.is_hosted() => Self::self_signed(&https.acme_cache).map(Some),
            _ => Ok(None),
        }
    }

    /// It is made once and kept, since the guests know their host by it.
    fn self_signed(folder: &Path) -> Result<Self, StartError> {
        let file = folder.join("host.pem");
        let load = || {
            let der = CertificateDer::from_pem_file(&file).map_err(unusable(&file))?;
            Ok(Self { fingerprint: Some(Fingerprint::of(&der)), ..Self::from_files(&file, &file)? })
        };
        match fs::read(&file) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            // It may be readable at the next start.
            Err(error) => return Err(unusable(&file)(error)),
            Ok(_) => match load() {
                Ok(certificate) => return Ok(certificate),
                Err::<_, StartError>(error) => {
                    tracing::error!(%error, "the certificate is set aside, and a new one made");
                    fs::rename(&file, file.with_extension("damaged")).map_err(unusable(&file))?;
                }
            },
        }
        write_self_signed(folder, &file).map_err(unusable(&file))?;
        load()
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
        Ok(Self {
            resolver: Arc::new(SingleCertAndKey::from(pair)),
            orders: None,
            fingerprint: None,
        })
    }

    fn from_authority(domain: &str, https: &Https) -> Result<Self, StartError> {
        make_private_folder(&https.acme_cache).map_err(unusable(&https.acme_cache))?;
        let orders = AcmeConfig::new_with_client_config([domain], Arc::new(client_tls()))
            .directory(&https.acme_directory)
            .cache(DirCache::new(https.acme_cache.clone()))
            .state();
        Ok(Self { resolver: orders.resolver(), orders: Some(orders), fingerprint: None })
    }

    pub fn tls(&self) -> Tls {
        let mut config = ServerConfig::builder_with_provider(provider())
            .with_safe_default_protocol_versions()
            .expect(HAS_VERSIONS)
            .with_no_client_auth()
            .with_cert_resolver(self.resolver.clone());
        // The authority proves the name by a handshake on the same port.
        config.alpn_protocols = vec![b"http/1.1".into(), ACME_TLS_ALPN_NAME.into()];
        // A browser cannot pin a certificate, so it stays on plain HTTP.
        Tls { acceptor: Arc::new(config).into(), is_optional: self.fingerprint.is_some() }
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

/// The certificate and its key in one file, so that there is never one without the other.
fn write_self_signed(folder: &Path, file: &Path) -> Result<(), Box<dyn Error + Send + Sync>> {
    let made = rcgen::generate_simple_self_signed(["mikla.local".into()])?;
    make_private_folder(folder)?;
    let mut written = NamedTempFile::new_in(folder)?;
    write!(written, "{}{}", made.cert.pem(), made.key_pair.serialize_pem())?;
    written.as_file().sync_all()?;
    Ok(written.persist(file).map(drop)?)
}

fn unusable<E: Into<Box<dyn Error + Send + Sync>>>(path: &Path) -> impl Fn(E) -> StartError {
    move |error| StartError::Https(path.into(), error.into())
}

#[allow(deprecated, reason = "ring builds for every target with no extra tools")]
fn provider() -> Arc<CryptoProvider> {
    Arc::new(rustls::crypto::ring::default_provider())
}

/// The system's roots are for an authority of the operator's own.
pub fn client_tls() -> ClientConfig {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_host_keeps_its_certificate_and_sets_a_damaged_one_aside() {
        let folder = tempfile::tempdir().unwrap();
        let start = || Certificate::self_signed(folder.path()).unwrap().fingerprint.unwrap();
        let first = start();
        assert_eq!(start(), first);

        fs::write(folder.path().join("host.pem"), "-----BEGIN CERT").unwrap();
        assert_ne!(start(), first);
        assert_eq!(fs::read(folder.path().join("host.damaged")).unwrap(), b"-----BEGIN CERT");
    }
}

//! Hashes a password while the page stays alive.

use js_sys::{JSON, Promise, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::task;
use crate::engine::{
    password::Derivation,
    profile::{Refusal, Secret},
};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["crypto", "subtle"], js_name = importKey)]
    fn import_key(
        format: &str,
        key: &Uint8Array,
        algorithm: &str,
        is_extractable: bool,
        usages: Vec<String>,
    ) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["crypto", "subtle"], js_name = deriveBits)]
    fn derive_bits(algorithm: &JsValue, key: &JsValue, bits: u32) -> Result<Promise, JsValue>;
}

pub fn secret(typed: String) -> Result<Option<Secret>, Refusal> {
    Secret::new(typed, |derivation| Box::pin(hash(derivation)))
}

/// A page served over plain HTTP has no Web Crypto, and its profiles must still open.
async fn hash(derivation: Derivation) -> Vec<u8> {
    match by_web_crypto(&derivation).await {
        Ok(hash) => hash,
        Err(_) => task::in_slices("password", &mut derivation.in_steps()).await,
    }
}

async fn by_web_crypto(derivation: &Derivation) -> Result<Vec<u8>, JsValue> {
    let password = Uint8Array::from(&derivation.password[..]);
    let key = import_key("raw", &password, "PBKDF2", false, vec!["deriveBits".into()])?;
    let algorithm = JSON::parse(r#"{"name":"PBKDF2","hash":"SHA-256"}"#)?;
    Reflect::set(
        &algorithm,
        &"salt".into(),
        &Uint8Array::from(&derivation.salt[..]),
    )?;
    Reflect::set(&algorithm, &"iterations".into(), &derivation.rounds.into())?;
    let bits = derive_bits(&algorithm, &JsFuture::from(key).await?, 256)?;
    Ok(Uint8Array::new(&JsFuture::from(bits).await?).to_vec())
}

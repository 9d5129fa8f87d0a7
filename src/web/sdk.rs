use std::{
    fs,
    path::{self, Path, PathBuf},
};

use serde::Deserialize;

const PACKAGE: &str = "@discord/embedded-app-sdk";

/// Discord's Activity SDK, as npm installs it. It is served as it is.
#[derive(Clone, Debug)]
pub struct Sdk {
    pub(super) modules: PathBuf,
    pub version: String,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    version: String,
}

impl Sdk {
    pub const ENTRY: &str = "index.mjs";
    /// What [`open`](Self::open) takes, for an error to say.
    pub const EXPECTED: &str = "the folder of npm's @discord/embedded-app-sdk, which holds package.json and output/index.mjs";

    pub fn open(folder: &Path) -> Option<Self> {
        let Package { name, version } =
            serde_json::from_slice(&fs::read(folder.join("package.json")).ok()?).ok()?;
        let modules = path::absolute(folder.join("output")).ok()?;
        (name == PACKAGE && modules.join(Self::ENTRY).is_file())
            .then_some(Self { modules, version })
    }
}

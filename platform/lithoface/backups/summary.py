from lithoface.backups.archive import Manifest

COUNTED = {"mines": "mines.mine", "faces": "maps.face", "models": "learning.modelversion", "accounts": "accounts.user"}


def summary_of(manifest: Manifest) -> str:
    counts = ", ".join(f"{name}: {manifest.rows.get(label, 0):,}" for name, label in COUNTED.items())
    return f"the site as of {manifest.created_at:%Y-%m-%d %H:%M} UTC, version {manifest.version} ({counts})"

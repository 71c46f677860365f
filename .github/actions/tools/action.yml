name: Tools
description: Node, stable Rust and a cache of built crates
runs:
  using: composite
  steps:
    - uses: actions/setup-node@v5
      with:
        node-version: 22
        cache: npm
    - run: rustup toolchain install stable --profile default && rustup default stable
      shell: bash
    - uses: Swatinem/rust-cache@v2

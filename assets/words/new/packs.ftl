## packs

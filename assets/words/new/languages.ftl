## languages

language_name = 日本語

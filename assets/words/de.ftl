language_name = Deutsch

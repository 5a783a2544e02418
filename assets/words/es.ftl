language_name = Español

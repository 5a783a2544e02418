language_name = 简体中文

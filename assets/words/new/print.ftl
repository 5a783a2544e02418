## print

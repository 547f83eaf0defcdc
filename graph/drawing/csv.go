package drawing

func looksLikeTable(string) bool { return false }

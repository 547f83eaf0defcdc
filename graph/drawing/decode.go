package drawing

import (
	"bytes"
	"io"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf16 "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

const (
	isPicture  = "this is a picture, and pictures cannot be read: " + howToType
	isPDF      = "this is a PDF, which cannot be read: give the .tex file it was made from, or " + howToType
	isDocument = "this is an office document or an archive, which cannot be read: save it as plain text or CSV, or " + howToType
)

// terminalColor matches the codes left in text that was captured from a terminal.
var terminalColor = regexp.MustCompile("\x1b\\[[0-9;]*m")

// load gives the file as UTF-8 with \n line ends, or the reason for refusing it.
func load(ext string, r io.Reader) (text, refusal string) {
	if refusal = refusalByExtension(ext); refusal != "" {
		return "", refusal
	}
	data, err := io.ReadAll(io.LimitReader(r, maxBytes+1))
	if err != nil {
		return "", "the file cannot be read: " + err.Error()
	}
	if refusal = refusalByContent(string(data[:min(len(data), 16)])); refusal != "" {
		return "", refusal
	}
	if len(data) > maxBytes {
		return "", "the file is larger than 10 MB, the limit for a drawing: split it, or draw a smaller part of the game"
	}
	if enc := wideEncoding(data); enc != nil {
		if decoded, err := enc.NewDecoder().Bytes(data); err == nil {
			data = decoded
		}
	}
	data = bytes.TrimRight(data, "\x00\x1a") // padding, and the end mark of DOS
	if bytes.IndexByte(data, 0) >= 0 {
		return "", "this is not a text file: " + howToType
	}
	text = strings.TrimLeft(asUTF8(data), "\ufeff")
	if strings.Contains(text, "\x1b[") {
		text = terminalColor.ReplaceAllString(text, "")
	}
	for _, end := range []string{"\r\r\n", "\r\n", "\r"} {
		text = strings.ReplaceAll(text, end, "\n")
	}
	return strings.ReplaceAll(text, "\n\ufeff", "\n"), "" // files joined together
}

func refusalByExtension(ext string) string {
	switch ext {
	case ".png", ".jpg", ".jpeg", ".gif", ".bmp", ".tif", ".tiff", ".webp", ".heic", ".heif", ".avif", ".svg", ".eps":
		return isPicture
	case ".pdf":
		return isPDF
	case ".doc", ".docx", ".odt", ".rtf", ".pages", ".xls", ".xlsx", ".ods", ".numbers", ".ppt", ".pptx", ".odp", ".zip":
		return isDocument
	case ".json", ".html", ".htm", ".xml", ".drawio":
		return "a " + ext + " file is not read as a drawing: give text, DOT, Mermaid, TikZ or CSV, or " + howToType
	}
	return ""
}

func refusalByContent(head string) string {
	switch {
	case hasAnyPrefix(head, "\x89PNG", "\xff\xd8\xff", "GIF87a", "GIF89a", "II*\x00", "MM\x00*", "<svg", "<?xml"),
		strings.HasPrefix(head, "RIFF") && strings.Contains(head, "WEBP"),
		strings.HasPrefix(head, "\x00\x00\x00") && strings.Contains(head, "ftyp"):
		return isPicture
	case strings.HasPrefix(head, "%PDF-"):
		return isPDF
	case hasAnyPrefix(head, "PK\x03\x04", "\xd0\xcf\x11\xe0", `{\rtf`, "\x1f\x8b"):
		return isDocument
	}
	return ""
}

// wideEncoding knows UTF-16 and UTF-32 by their mark, or UTF-16 by its zeros.
func wideEncoding(data []byte) encoding.Encoding {
	head := string(data[:min(len(data), 400)])
	var zeros [2]int
	for i := range len(head) {
		if head[i] == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case hasAnyPrefix(head, "\xff\xfe\x00\x00", "\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case hasAnyPrefix(head, "\xff\xfe", "\xfe\xff"), zeros[1] > len(head)/4 && zeros[0] <= zeros[1]/8:
		return utf16.UTF16(utf16.LittleEndian, utf16.UseBOM)
	case zeros[0] > len(head)/4 && zeros[1] <= zeros[0]/8:
		return utf16.UTF16(utf16.BigEndian, utf16.UseBOM)
	}
	return nil
}

// asUTF8 takes stray bytes as Windows-1252 one by one, since a file that two
// editors have touched can hold both encodings.
func asUTF8(data []byte) string {
	if utf8.Valid(data) {
		return string(data)
	}
	var b strings.Builder
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		if r == utf8.RuneError && size == 1 {
			r = charmap.Windows1252.DecodeByte(data[0])
		}
		b.WriteRune(r)
		data = data[size:]
	}
	return b.String()
}

func hasAnyPrefix(s string, prefixes ...string) bool {
	for _, p := range prefixes {
		if strings.HasPrefix(s, p) {
			return true
		}
	}
	return false
}

func isControl(r rune) bool { return unicode.IsControl(r) || r == '\u2028' || r == '\u2029' }
func isDigit(c byte) bool   { return '0' <= c && c <= '9' }
func isLetter(c byte) bool  { return 'a' <= c|0x20 && c|0x20 <= 'z' }
func isSpace(c byte) bool   { return c == ' ' || '\t' <= c && c <= '\r' }
func isOneOf(c byte, set string) bool {
	return strings.IndexByte(set, c) >= 0
}

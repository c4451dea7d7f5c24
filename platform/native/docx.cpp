#include "native/docx.hpp"

#include <algorithm>

#include <expat.h>

#include "native/libraries.hpp"

namespace hanoi {

namespace {

constexpr char afterNamespace = '|';

std::string_view localName(std::string_view name) {
    return name.substr(name.rfind(afterNamespace) + 1);
}

/// Word turns a typed --> into a character of Wingdings.
std::string_view symbolIn(const char** attributes) {
    for (; *attributes != nullptr; attributes += 2) {
        const std::string_view code = localName(attributes[0]) == "char" ? attributes[1] : "";
        if (code == "F0E0" || code == "F0E8" || code == "F0AE")
            return "→";
        if (code == "F0DF" || code == "F0E7" || code == "F0AC")
            return "←";
    }
    return " ";
}

class WordDocument {
public:
    WordDocument(Archive archive, const Archive::Member& body)
        : xml_(archive.read(body)), archive_(std::move(archive)) {
        XML_Parser parser = parser_.get();
        HANOI_LOADED(XML_SetUserData)(parser, this);
        HANOI_LOADED(XML_SetElementHandler)
        (
            parser,
            [](void* self, const char* name, const char** attributes) {
                static_cast<WordDocument*>(self)->open(localName(name), attributes);
            },
            [](void* self, const char* name) { static_cast<WordDocument*>(self)->close(localName(name)); });
        HANOI_LOADED(XML_SetCharacterDataHandler)(parser, [](void* self, const char* text, int length) {
            static_cast<WordDocument*>(self)->write({text, static_cast<std::size_t>(length)});
        });
    }

    Result<std::string_view> next() {
        // Expat holds a whole tag, and every element that is open.
        constexpr std::size_t longestTag = std::size_t{4} << 20;
        constexpr std::size_t deepest = 1000;
        text_.clear();
        while (text_.empty() && !ended_) {
            HANOI_TRY(xml, xml_());
            ended_ = xml.empty();
            unparsed_ += xml.size();
            if (HANOI_LOADED(XML_Parse)(parser_.get(), xml.data(), static_cast<int>(xml.size()),
                                        static_cast<int>(ended_)) != XML_STATUS_OK ||
                unparsed_ > longestTag || depth_ > deepest)
                return fail(Fault::archiveDamaged);
        }
        return text_;
    }

private:
    void open(std::string_view name, const char** attributes) {
        ++depth_;
        unparsed_ = 0;
        // Tab stops, text that was moved away, and a second copy for old programs.
        if (!hiddenAt_ && (name == "tabs" || name == "moveFrom" || name == "Fallback"))
            hiddenAt_ = depth_;
        if (hiddenAt_)
            return;
        inText_ = name == "t";
        if (name == "p")
            text_ += std::exchange(separator_, "");
        else if (name == "tab")
            text_ += '\t';
        else if (name == "br" || name == "cr")
            text_ += '\n';
        else if (name == "noBreakHyphen")
            text_ += '-';
        else if (name == "sym")
            text_ += symbolIn(attributes);
    }

    void close(std::string_view name) {
        inText_ = false;
        if (hiddenAt_ == depth_--)
            hiddenAt_.reset();
        else if (!hiddenAt_ && (name == "p" || name == "tr" || name == "tc"))
            separator_ = name == "tc" ? "\t" : "\n";
        else if (name == "body")
            text_ += separator_;
    }

    void write(std::string_view text) {
        unparsed_ = 0;
        if (inText_)
            text_ += text;
    }

    ByteSource xml_;
    Archive archive_;
    std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser_{
        HANOI_LOADED(XML_ParserCreateNS)(nullptr, afterNamespace), HANOI_LOADED(XML_ParserFree)};
    std::string text_;
    std::string_view separator_; ///< before the next paragraph
    std::size_t depth_ = 0;
    std::optional<std::size_t> hiddenAt_;
    std::size_t unparsed_ = 0;
    bool inText_ = false;
    bool ended_ = false;
};

} // namespace

Result<ByteSource> textOfDocx(Archive archive) {
    const auto body = std::ranges::find_if(archive.members(), [](const Archive::Member& member) {
        return member.path.starts_with("word/document") && member.path.ends_with(".xml");
    });
    if (body == archive.members().end())
        return fail(Fault::listPacked);
    HANOI_CHECK(native::loadLibrary("libexpat.so.1"));
    const Archive::Member& member = *body; // it stays in place when the archive is moved
    return
        [document = std::make_shared<WordDocument>(std::move(archive), member)] { return document->next(); };
}

} // namespace hanoi

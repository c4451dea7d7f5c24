#include "native/decoding.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <span>

#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>
#include <unicode/ucsdet.h>
#include <unicode/utf8.h>

#include "native/libraries.hpp"

namespace hanoi {

namespace {

constexpr const char* icuLibrary = "libicui18n.so." U_ICU_VERSION_SHORT;

const std::uint8_t* unsignedBytes(std::string_view bytes) {
    return reinterpret_cast<const std::uint8_t*>(bytes.data());
}

/// Most lists are ASCII, and gigabytes of them must pass at the speed of memory.
constexpr std::size_t blockBytes = 256;

bool isAsciiBlock(const std::uint8_t* bytes) {
    std::uint8_t all = 0;
#pragma GCC unroll 16
    for (std::size_t i = 0; i < blockBytes; ++i)
        all |= bytes[i];
    return all < 0x80;
}

/// The length of the beginning that is UTF-8.
std::size_t validLength(std::string_view bytes) {
    std::size_t at = 0;
    while (at < bytes.size()) {
        const std::size_t end = std::min(at + blockBytes, bytes.size());
        if (end - at == blockBytes && isAsciiBlock(unsignedBytes(bytes) + at))
            at = end;
        while (at < end) {
            const std::size_t start = at;
            UChar32 code = 0;
            U8_NEXT(unsignedBytes(bytes), at, bytes.size(), code); // NOLINT: ICU's own macro
            if (code < 0)
                return start;
        }
    }
    return at;
}

/// Without a last character that the next bytes may complete.
std::size_t wholeLength(std::string_view bytes) {
    auto length = std::ssize(bytes);
    U8_TRUNCATE_IF_INCOMPLETE(unsignedBytes(bytes), 0, length); // NOLINT: ICU's own macro
    return static_cast<std::size_t>(length);
}

/// Null unless ICU is fairly sure of one. It cannot tell the Latin alphabets apart in a list of moves.
const char* encodingOf(std::string_view sample, bool atStart) {
    constexpr std::size_t sampleBytes = 8000;
    constexpr int fairlySure = 30;
    constexpr std::array<std::string_view, 7> others{"Shift_JIS", "EUC-JP",       "EUC-KR", "GB18030",
                                                     "Big5",      "windows-1251", "KOI8-R"};
    constexpr int tellingBytes = 16;
    sample = sample.substr(0, sampleBytes);
    const bool isTelling =
        std::ranges::count_if(sample, [](unsigned char byte) { return byte >= 0x80; }) >= tellingBytes;
    UErrorCode status = U_ZERO_ERROR;
    const std::unique_ptr<UCharsetDetector, decltype(&ucsdet_close)> detector(
        HANOI_LOADED(ucsdet_open)(&status), HANOI_LOADED(ucsdet_close));
    HANOI_LOADED(ucsdet_setText)
    (detector.get(), sample.data(), static_cast<int>(sample.size()), &status);
    int count = 0;
    const auto* matches = HANOI_LOADED(ucsdet_detectAll)(detector.get(), &count, &status);
    for (const UCharsetMatch* match : std::span(matches, static_cast<std::size_t>(count))) {
        const char* name = HANOI_LOADED(ucsdet_getName)(match, &status);
        const bool wide = std::string_view(name).starts_with("UTF-") && std::string_view(name) != "UTF-8";
        if (HANOI_LOADED(ucsdet_getConfidence)(match, &status) >= fairlySure &&
            (wide ? atStart : isTelling && match == *matches && std::ranges::count(others, name) > 0))
            return name;
    }
    return nullptr;
}

/// From one encoding to UTF-8.
class Converter {
public:
    /// Without an encoding: UTF-8, in which any other byte is Windows Latin-1.
    explicit Converter(const char* encoding) : from_(open(encoding != nullptr ? encoding : "UTF-8")) {
        UErrorCode status = U_ZERO_ERROR;
        if (encoding == nullptr)
            HANOI_LOADED(ucnv_setToUCallBack)(from_.get(), asLatin, latin_.get(), nullptr, nullptr, &status);
    }

    std::string convert(std::string_view bytes, bool atEnd) {
        std::string text(3 * bytes.size() + 16, '\0');
        char* target = text.data();
        const char* source = bytes.empty() ? "" : bytes.data();
        UErrorCode status = U_ZERO_ERROR;
        std::array<UChar, 1024> pivot{};
        UChar* pivotRead = pivot.data();
        UChar* pivotWritten = pivot.data();
        HANOI_LOADED(ucnv_convertEx)
        (to_.get(), from_.get(), &target, text.data() + text.size(), &source, source + bytes.size(),
         pivot.data(), &pivotRead, &pivotWritten, pivot.data() + pivot.size(), 0, static_cast<UBool>(atEnd),
         &status);
        text.resize(static_cast<std::size_t>(target - text.data()));
        return text;
    }

private:
    using Handle = std::unique_ptr<UConverter, decltype(&ucnv_close)>;

    static Handle open(const char* encoding) {
        UErrorCode status = U_ZERO_ERROR;
        return {HANOI_LOADED(ucnv_open)(encoding, &status), HANOI_LOADED(ucnv_close)};
    }

    static void asLatin(const void* latin, UConverterToUnicodeArgs* to, const char* bytes, int length,
                        UConverterCallbackReason reason, UErrorCode* status) {
        if (reason > UCNV_IRREGULAR)
            return;
        *status = U_ZERO_ERROR;
        std::array<UChar, 8> units{};
        auto* converter = static_cast<UConverter*>(const_cast<void*>(latin));
        const int count =
            HANOI_LOADED(ucnv_toUChars)(converter, units.data(), units.size(), bytes, length, status);
        HANOI_LOADED(ucnv_cbToUWriteUChars)(to, units.data(), count, 0, status);
    }

    Handle latin_ = open("windows-1252");
    Handle to_ = open("UTF-8");
    Handle from_;
};

/// Hands UTF-8 on untouched, and asks ICU from the first line that is something else.
class Decoding {
public:
    explicit Decoding(ByteSource bytes) : bytes_(std::move(bytes)) {}

    Result<std::string_view> next() {
        constexpr std::string_view mark = "\ufeff";
        while (!ended_) {
            HANOI_TRY(bytes, bytes_());
            ended_ = bytes.empty();
            HANOI_TRY(text, converter_ ? std::string_view(text_ = converter_->convert(bytes, ended_))
                                       : passOn(bytes));
            if (!text.empty() && std::exchange(atStart_, false) && text.starts_with(mark))
                text.remove_prefix(mark.size());
            if (!text.empty())
                return text;
        }
        return std::string_view();
    }

private:
    Result<std::string_view> passOn(std::string_view bytes) {
        if (!waiting_.empty())
            bytes = text_ = std::exchange(waiting_, {}).append(bytes);
        if (atStart_ && bytes.size() < 4 && !ended_) {
            waiting_ = bytes;
            return std::string_view();
        }
        const std::size_t whole = ended_ ? bytes.size() : wholeLength(bytes);
        const bool mayBeWide = atStart_ && bytes.substr(0, 4).find('\0') != std::string_view::npos;
        const std::size_t valid = mayBeWide ? 0 : validLength(bytes.substr(0, whole));
        if (valid == whole) {
            waiting_ = bytes.substr(whole);
            return bytes.substr(0, whole);
        }
        HANOI_CHECK(native::loadLibrary(icuLibrary));
        const std::size_t line = bytes.substr(0, valid).rfind('\n') + 1;
        converter_.emplace(encodingOf(bytes.substr(line), atStart_ && line == 0));
        return text_ = std::string(bytes.substr(0, line)) + converter_->convert(bytes.substr(line), ended_);
    }

    ByteSource bytes_;
    std::optional<Converter> converter_;
    std::string waiting_;
    std::string text_;
    bool atStart_ = true;
    bool ended_ = false;
};

} // namespace

ByteSource decoded(ByteSource bytes) {
    return [decoding = std::make_shared<Decoding>(std::move(bytes))] { return decoding->next(); };
}

Result<std::string> decodedName(std::string_view bytes, const char* encoding) {
    if (validLength(bytes) == bytes.size())
        return std::string(bytes);
    HANOI_CHECK(native::loadLibrary(icuLibrary));
    return Converter(encoding).convert(bytes, true);
}

} // namespace hanoi

#include "window/language.hpp"

#include <algorithm>
#include <memory>

#include <QApplication>
#include <QFontDatabase>
#include <QLibraryInfo>
#include <QTranslator>
#include <fontconfig/fontconfig.h>

#include "catalogue/catalogue.hpp"
#include "window/convert.hpp"

namespace hanoi::window {

namespace {

/// Chinese, Japanese and Korean share characters that each writes in its own way, and Qt would choose among
/// their fonts by the system's locale. The best comes first.
QStringList fontsFor(std::string_view code) {
    if (code == "ja")
        return {"Noto Sans CJK JP", "MotoyaLCedar", "IPAexGothic", "VL PGothic"};
    if (code == "ko")
        return {"Noto Sans CJK KR", "NanumGothic", "WenQuanYi Micro Hei"};
    if (code == "zh")
        return {"Noto Sans CJK SC", "WenQuanYi Micro Hei"};
    return {};
}

void adoptFonts(std::string_view code) {
    // One family where that will do. A list of families, or a second one that only Qt's defaults use, has all
    // the system's fonts sorted before the first frame.
    QStringList families{"Inter"};
    if (!QFontDatabase::hasFamily(families.front()))
        families = {QFontDatabase::systemFont(QFontDatabase::GeneralFont).family()};
    const QStringList own = fontsFor(code);
    if (const auto found = std::ranges::find_if(own, QFontDatabase::hasFamily); found != own.end())
        families << *found;
    QFont font = QApplication::font();
    font.setFamilies(families);
    QApplication::setFont(font);
}

void adoptCaptions(const words::Language& language) {
    delete qApp->findChild<QTranslator*>("captions", Qt::FindDirectChildrenOnly);
    if (&language == &words::languages().front())
        return;
    auto* captions = new QTranslator(qApp);
    captions->setObjectName("captions");
    if (captions->load(QLocale(qt(language.code)), "qtbase", "_",
                       QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QApplication::installTranslator(captions);
}

} // namespace

void loadFonts() {
    // Left to itself, fontconfig would also read all the settings that are switched off.
    const std::unique_ptr<FcConfig, void (*)(FcConfig*)> settings(FcConfigCreate(), FcConfigDestroy);
    if (settings && FcConfigParseAndLoad(settings.get(), nullptr, FcTrue) == FcTrue)
        FcConfigSetCurrent(settings.get());
    QFontDatabase::families();
}

void adoptLanguage() {
    adoptFonts(words::language().code);
    adoptCaptions(words::language());
}

} // namespace hanoi::window

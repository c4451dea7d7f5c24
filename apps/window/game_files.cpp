#include "window/game_files.hpp"

#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>

#include "core/text.hpp"
#include "host/action_words.hpp"
#include "native/search.hpp"
#include "notation/puzzles.hpp"
#include "window/convert.hpp"
#include "words/board.hpp"
#include "words/check.hpp"
#include "words/files.hpp"

namespace hanoi::window {

namespace {

/// Empty unless it is one file on this computer.
QString droppedFile(const QMimeData& dropped) {
    const QList<QUrl> urls = dropped.urls();
    return urls.size() == 1 ? urls.front().toLocalFile() : QString();
}

/// One word with a slash. A wrong code is then refused as a code, and not as a list.
bool isMeantAsCode(std::string_view written) {
    written = text::trim(written);
    return written.find('/') != std::string_view::npos &&
           written.find_first_of(" \t\n") == std::string_view::npos;
}

QFileDialog* fileDialog(QWidget& window, Action action, std::string_view filter) {
    auto* dialog = new QFileDialog(&window, qt(wordsFor(action).label), {}, qt(filter));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    return dialog;
}

} // namespace

GameFiles::GameFiles(QWidget& window, Host& host, PlayPage& play, std::function<void()> showPlay)
    : window_(window), host_(host), play_(play), showPlay_(std::move(showPlay)) {
    window.setAcceptDrops(true);
    window.installEventFilter(this);
}

void GameFiles::chooseToOpen() {
    QFileDialog* dialog = fileDialog(window_, Action::open, words::caption::gameAndListFiles);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) { openFile(path); });
    dialog->open();
}

void GameFiles::chooseToSave() {
    QFileDialog* dialog = fileDialog(window_, Action::save, words::caption::gameFiles);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QStringLiteral("json"));
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) { saveFile(path); });
    dialog->open();
}

void GameFiles::openText(const QString& pasted) {
    const std::string written = pasted.toStdString();
    if (!isMeantAsCode(written)) {
        readInBackground(
            [written](SearchOptions search) { return parseGameOrList(written, std::move(search)); });
        return;
    }
    reading_.reset();
    displayOpened(parseCode(written).and_then(Setup::freePlay).map([this](const Setup& setup) {
        return host_.start(setup);
    }));
}

void GameFiles::load(const SavedGame& game) {
    displayOpened(host_.load(game));
}

bool GameFiles::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return false;
    auto* drop = static_cast<QDropEvent*>(event);
    const QMimeData& dropped = *drop->mimeData();
    const QString path = droppedFile(dropped);
    // As a copy, so that the file's source never takes the drop for a move.
    drop->setDropAction(Qt::CopyAction);
    drop->setAccepted(dropped.hasUrls() ? !path.isEmpty() : dropped.hasText());
    if (event->type() == QEvent::Drop)
        path.isEmpty() ? openText(dropped.text()) : openFile(path);
    return true;
}

void GameFiles::openFile(const QString& path) {
    readInBackground([name = path.toStdString()](SearchOptions search) {
        return inFile(name, File::openToRead(name).and_then([&](File file) {
            return readGameOrList(file, {}, {.search = std::move(search)});
        }));
    });
}

void GameFiles::saveFile(const QString& path) {
    const Result<void> saved = host_.saveFile(path.toStdString());
    tell(saved ? words::savedAs(QFileInfo(path).fileName().toStdString()) : words::gameStays(saved.error()));
}

/// A list can have any length.
void GameFiles::readInBackground(std::function<Result<GameOrList>(SearchOptions)> read) {
    tell({std::string(words::readingList)});
    const auto collect = [this] {
        if (reading_ && reading_->done())
            displayRead(std::exchange(reading_, nullptr)->take());
    };
    reading_ = std::make_unique<Background<Result<GameOrList>>>(
        [read = std::move(read)](std::stop_token stop) {
            return native::withinMemory([&] { return read({.port = native::searchPort(std::move(stop))}); });
        },
        [this, collect] { QMetaObject::invokeMethod(this, collect, Qt::QueuedConnection); });
}

void GameFiles::displayRead(const Result<GameOrList>& read) {
    if (!read) {
        tell(words::gameStays(read.error()));
    } else if (const auto* list = std::get_if<Judgement>(&*read)) {
        tell({words::goalSentence(host_.view().puzzle())}); // for the way back from the review
        play_.review(replayOf(*list), words::reviewNotes(*list));
    } else {
        load(std::get<SavedGame>(*read));
    }
}

void GameFiles::displayOpened(const Result<Events>& opened) {
    if (opened) {
        play_.display(*opened);
        showPlay_();
    } else {
        tell(words::gameStays(opened.error()));
    }
}

void GameFiles::tell(const words::Message& message) {
    showPlay_();
    play_.say(message);
}

} // namespace hanoi::window

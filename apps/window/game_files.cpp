#include "window/game_files.hpp"

#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>

#include "native/files.hpp"
#include "window/commands.hpp"
#include "window/convert.hpp"
#include "words/actions.hpp"
#include "words/files.hpp"
#include "words/print.hpp"

namespace hanoi::window {

namespace {

void openDialog(QFileDialog* dialog, const std::function<app::Command(const QString&)>& commandFor) {
    QWidget* window = dialog->parentWidget();
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, window,
                     [window, commandFor](const QString& path) { send(window, commandFor(path)); });
    QObject::connect(dialog, &QDialog::finished, window,
                     [window] { send(window, app::Cover{app::Cover::By::menu, false}); });
    send(window, app::Cover{app::Cover::By::menu, true});
    dialog->open();
}

} // namespace

void chooseFileToOpen(QWidget* window) {
    auto* dialog =
        new QFileDialog(window, qt(words::action::open.label), {}, qt(words::caption::gameAndListFiles));
    dialog->setFileMode(QFileDialog::ExistingFile);
    openDialog(dialog, [](const QString& path) { return app::Open{path.toStdString()}; });
}

void chooseFileToSave(QWidget* window, std::string text) {
    auto* dialog = new QFileDialog(window, qt(words::action::save.label), {}, qt(words::caption::gameFiles));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QStringLiteral("json"));
    openDialog(dialog, [text = std::move(text)](const QString& path) {
        const Result<void> saved = replaceFile(path.toStdString(), text);
        return app::Report{saved ? words::savedAs(QFileInfo(path).fileName().toStdString())
                                 : words::gameStays(saved.error())};
    });
}

void choosePageToSave(QWidget* window, std::string html) {
    auto* dialog = new QFileDialog(window, qt(words::paper::saveHandout), {}, qt(words::paper::pageFiles));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QStringLiteral("html"));
    openDialog(dialog, [html = std::move(html)](const QString& path) {
        const Result<void> saved = replaceFile(path.toStdString(), html);
        return app::Report{saved ? words::paper::handoutSaved(QFileInfo(path).fileName().toStdString())
                                 : words::warning(saved.error())};
    });
}

void takeDrop(QWidget* window, QDropEvent& drop) {
    const QMimeData& dropped = *drop.mimeData();
    const QList<QUrl> urls = dropped.urls();
    const std::string path = urls.size() == 1 ? urls.front().toLocalFile().toStdString() : "";
    // As a copy, so that the file's source never takes the drop for a move.
    drop.setDropAction(Qt::CopyAction);
    drop.setAccepted(dropped.hasUrls() ? !path.empty() : dropped.hasText());
    if (drop.type() == QEvent::Drop)
        send(window, path.empty() ? app::Open{.text = dropped.text().toStdString()} : app::Open{path});
}

} // namespace hanoi::window

// Stands in for a Flutter app. Each line of its input is an action, and each line of its output is an event.
import 'dart:convert';
import 'dart:io';

import '../../docs/dart/forca.dart';

void report(Map<String, Object?> event) => print(jsonEncode(event));

Future<Object?> perform(Forca forca, String action, dynamic argument) => switch (action) {
  'resume' => forca.resume(),
  'start' => forca.start(argument).then((_) => null),
  'guess' => forca.guess(argument),
  'guessLetters' => forca.guessLetters(List<String>.from(argument)),
  'next' => forca.next().then((_) => null),
  'nameRecord' => forca.nameRecord(argument).then((_) => null),
  _ => throw ArgumentError(action),
};

Future<void> main(List<String> arguments) async {
  final [baseUrl, storage, timeoutMs] = arguments;
  final file = File(storage);
  final forca = await Forca.open(
    Transport(
      baseUrl,
      timeout: Duration(milliseconds: int.parse(timeoutMs)),
      onWait: (wait) => report({'waitMs': wait.inMilliseconds}),
    ),
    read: () async => await file.exists() ? file.readAsString() : null,
    // By renaming, so that a kill leaves the old text or the new, as a phone's key store does.
    write: (text) async => (await File('$storage.new').writeAsString(text)).rename(storage),
  );

  stdin.transform(utf8.decoder).transform(const LineSplitter()).listen((line) async {
    final [id, action, argument] = jsonDecode(line) as List;
    try {
      final result = await perform(forca, action, argument);
      report({'id': id, 'result': result, 'match': forca.match, 'key': forca.key});
    } on Refusal catch (refusal) {
      report({'id': id, 'refusal': refusal.code, 'match': forca.match, 'key': forca.key});
    }
  }, onDone: () => exit(0));
}

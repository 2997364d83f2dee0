# A .NET MAUI style repository: four platforms, unit tests everywhere, UI tests by category.
# Copy it to .github/countersign.yml.

# Without a platform in the command, the first of these whose label is on the pull request is used.
platforms:
  ios:
    labels: [platform/iOS]
    runner: macos-latest
  catalyst:
    labels: [platform/macOS]
    aliases: [mac, macos, maccatalyst]
    runner: macos-latest
  android:
    labels: [platform/android]
    runner: ubuntu-latest
    default: true
  windows:
    labels: [platform/windows]
    aliases: [win]
    runner: windows-latest

tests:
  - name: unit
    runner: dotnet
    files: ["src/**/*.UnitTests/**/*.cs"]
    setup: dotnet tool restore
    timeout-minutes: 20
  - name: windows device
    platform: windows
    run: ./eng/device-tests.sh {files}
    report: artifacts/results/*.trx
    files: ["src/**/DeviceTests/**/*.Windows.cs"]
    timeout-minutes: 45
    runs: 2

deep-tests:
  run: ./eng/ui-tests.sh --categories {categories}
  report: artifacts/ui/**/*.trx
  files: ["src/**/TestCases.Shared.Tests/**/*.cs"]
  timeout-minutes: 120
  run-all-label: run-all-uitests
  run-all-paths: ["src/{Controls,Core,Essentials}/**"]
  categories:
    Button:
      paths: ["src/**/Button/**"]
      markers: [UITestCategories.Button]
    CollectionView:
      paths: ["src/**/Items/**"]
      markers: [UITestCategories.CollectionView]

bug-labels: [t/bug, i/regression, p/0, p/1]
regressions: { months: 6, max-fixes: 20 }

import { expect, test } from "vitest";
import { node } from "./languages.ts";
import { gateAfter, projectIn, verdicts } from "./project.ts";
import { tool } from "./tools.ts";

// Test frameworks come from NuGet. This adapter stands in for one, so that the SDK alone builds, filters and reports.
const adapter = `using Microsoft.VisualStudio.TestPlatform.ObjectModel;
using Microsoft.VisualStudio.TestPlatform.ObjectModel.Adapter;
using Microsoft.VisualStudio.TestPlatform.ObjectModel.Logging;
[FileExtension(".dll"), DefaultExecutorUri("executor://plain"), ExtensionUri("executor://plain")]
public class Adapter : ITestDiscoverer, ITestExecutor {
  public void DiscoverTests(IEnumerable<string> s, IDiscoveryContext c, IMessageLogger l, ITestCaseDiscoverySink k) {}
  public void Cancel() {}
  public void RunTests(IEnumerable<TestCase> tests, IRunContext context, IFrameworkHandle handle) {}
  public void RunTests(IEnumerable<string> sources, IRunContext context, IFrameworkHandle handle) {
    var filter = context.GetTestCaseFilter(new[] { "FullyQualifiedName" }, _ => TestCaseProperties.FullyQualifiedName);
    var types = GetType().Assembly.GetTypes().Where(type => type.Name.EndsWith("Tests"));
    foreach (var method in types.SelectMany(type => type.GetMethods()).Where(method => method.IsStatic)) {
      var test = new TestCase(method.DeclaringType.FullName + "." + method.Name, new Uri("executor://plain"), sources.First());
      if (!filter.MatchTestCase(test, _ => test.FullyQualifiedName)) continue;
      handle.RecordResult(new TestResult(test) { Outcome = (bool)method.Invoke(null, null) ? TestOutcome.Passed : TestOutcome.Failed });
    }
  }
}`;

const project = `<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup>
  <TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework>
  <AssemblyName>Plain.TestAdapter</AssemblyName><IsTestProject>true</IsTestProject><ImplicitUsings>enable</ImplicitUsings>
  <GenerateRuntimeConfigurationFiles>true</GenerateRuntimeConfigurationFiles>
</PropertyGroup><ItemGroup>
  <Compile Include="../Calc.cs"/>
  <Reference Include="$(MSBuildExtensionsPath)/Microsoft.VisualStudio.TestPlatform.ObjectModel.dll"/>
  <Reference Include="$(MSBuildExtensionsPath)/testhost.dll"/>
</ItemGroup></Project>`;

const calc = (members: string) => ({ "Calc.cs": `public class Calc { ${members} }` });
const tests = (name: string, check: string) => ({
  [`App.Tests/${name}.cs`]: `\ufeffnamespace App;\r\n// This class checks sums.\r\npublic sealed class ${name} { public static bool Adds() => ${check}; }`,
});

test.skipIf(!tool("dotnet")).each([
  ["a true fix", "public static int Add(int a, int b) => a - b;", "proves-fix"],
  ["a new method", "", "builds-only-with-fix"],
])("the real `dotnet test` judges %s by the changed class alone", async (_, before, verdict) => {
  const files = {
    "nuget.config": "<configuration><packageSources><clear/></packageSources></configuration>",
    "App.Tests/App.Tests.csproj": project,
    "App.Tests/Adapter.cs": adapter,
    ...calc(before),
    ...tests("OtherCalcTests", "false"),
  };
  const command = `DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 ${tool("dotnet")} test`;
  const root = projectIn(node, files, { tests: [{ runner: "dotnet", command, runs: 1 }] });
  const change = {
    ...calc("public static int Add(int a, int b) => a + b;"),
    ...tests("CalcTests", "Calc.Add(2, 3) == 5"),
  };
  const gate = await gateAfter(root, change);
  expect([gate.result, verdicts(gate)], JSON.stringify(gate)).toEqual(["PASSED", { "App.CalcTests > Adds": verdict }]);
});

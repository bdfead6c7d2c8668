<?xml version="1.0"?>
<ruleset name="memory-games">
  <description>Faults, and WordPress's layout of code, by the sniffs that PHP_CodeSniffer has.</description>
  <file>plugin</file>
  <arg name="extensions" value="php" />

  <rule ref="Generic.PHP.Syntax" />
  <rule ref="Generic.PHP.DeprecatedFunctions" />
  <rule ref="Generic.PHP.NoSilencedErrors" />
  <rule ref="Generic.PHP.CharacterBeforePHPOpeningTag" />
  <rule ref="Generic.PHP.DisallowShortOpenTag" />
  <rule ref="Generic.PHP.BacktickOperator" />
  <rule ref="Generic.Files.ByteOrderMark" />
  <rule ref="Generic.CodeAnalysis.AssignmentInCondition" />
  <rule ref="Generic.CodeAnalysis.EmptyStatement" />
  <rule ref="Generic.CodeAnalysis.UnconditionalIfStatement" />
  <rule ref="Squiz.PHP.Eval" />
  <rule ref="Squiz.PHP.NonExecutableCode" />
  <rule ref="Squiz.PHP.DiscouragedFunctions" />
  <rule ref="PSR2.Files.ClosingTag" />

  <rule ref="Generic.Arrays.DisallowShortArraySyntax" />
  <rule ref="Generic.ControlStructures.InlineControlStructure" />
  <rule ref="Generic.Formatting.DisallowMultipleStatements" />
  <rule ref="Generic.Functions.OpeningFunctionBraceKernighanRitchie" />
  <rule ref="Generic.PHP.LowerCaseConstant" />
  <rule ref="Generic.PHP.LowerCaseKeyword" />
  <rule ref="Generic.WhiteSpace.DisallowSpaceIndent" />
  <rule ref="Squiz.ControlStructures.ControlSignature" />
  <rule ref="Squiz.WhiteSpace.SuperfluousWhitespace" />
</ruleset>

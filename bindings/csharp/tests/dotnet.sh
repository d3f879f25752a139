# Keeps .NET in the scratch folder, with `feed` as its only source of packages.
export DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1
export DOTNET_CLI_HOME="$scratch" NUGET_PACKAGES="$scratch/packages" MSBUILDDISABLENODEREUSE=1
export UseSharedCompilation=false
mkdir feed
echo '<configuration><packageSources><clear/><add key="feed" value="feed"/></packageSources></configuration>' > nuget.config

# new_project FOLDER
new_project() {
    mkdir "$1"
    echo '<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup><OutputType>Exe</OutputType>
        <TargetFramework>net8.0</TargetFramework><TreatWarningsAsErrors>true</TreatWarningsAsErrors>
        </PropertyGroup></Project>' > "$1"/game.csproj
}

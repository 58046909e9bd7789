#include "AlmanacPack.h"

#include "AlmanacBridge.h"
#include "EditorFramework/AssetImportData.h"
#include "UObject/AssetRegistryTagsContext.h"

FString UAlmanacPack::FindFault(const TArray<uint8>& Candidate)
{
	return AlmanacBridge::ToString(
	    AlmanacLogic::faultOfPack(Candidate.GetData(), AlmanacBridge::SizeOf(Candidate)));
}

void UAlmanacPack::SetBytes(TArray<uint8> NewBytes)
{
	Bytes = MoveTemp(NewBytes);
	OnChanged.Broadcast();
}

#if WITH_EDITOR
FString UAlmanacPack::GetSourceFile() const
{
	return AssetImportData ? AssetImportData->GetFirstFilename() : FString();
}
#endif

void UAlmanacPack::PostInitProperties()
{
#if WITH_EDITORONLY_DATA
	if (!HasAnyFlags(RF_ClassDefaultObject))
	{
		AssetImportData = NewObject<UAssetImportData>(this, TEXT("AssetImportData"));
	}
#endif
	Super::PostInitProperties();
}

// By default only what was loaded from disk can be replicated, and a pack just imported was not.
bool UAlmanacPack::IsNameStableForNetworking() const
{
	return IsAsset() || Super::IsNameStableForNetworking();
}

void UAlmanacPack::GetAssetRegistryTags(FAssetRegistryTagsContext Context) const
{
#if WITH_EDITORONLY_DATA
	// Auto Reimport finds the asset of a changed file by this.
	if (AssetImportData)
	{
		Context.AddTag(FAssetRegistryTag(SourceFileTagName(),
		                                 AssetImportData->GetSourceData().ToJson(),
		                                 FAssetRegistryTag::TT_Hidden));
	}
#endif
	Super::GetAssetRegistryTags(Context);
}

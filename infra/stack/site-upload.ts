import { Stack, Validations } from 'aws-cdk-lib';
import type { IBucket } from 'aws-cdk-lib/aws-s3';
import { BucketDeployment, CacheControl, type ISource, Source } from 'aws-cdk-lib/aws-s3-deployment';
import { Construct } from 'constructs';
import type { Files } from '../build/folder.ts';
import { CACHE_CONTROL, isHashed, SITE_URL_MARKER } from '../site-policy.ts';
import { assetFolder } from './asset-folder.ts';
import { loggingRole } from './logs.ts';

export interface SiteUploadProps {
  readonly bucket: IBucket;
  readonly files: Files;
  readonly siteUrl: string;
}

const INDEX = 'index.html';

/**
 * Hashed files first, then the pages that name them. Nothing is pruned, since an open tab may still
 * ask for an old file; and nothing is invalidated, since the edge keeps a `no-cache` page for one second.
 */
export class SiteUpload extends Construct {
  constructor(scope: Construct, id: string, { bucket, files, siteUrl }: SiteUploadProps) {
    super(scope, id);
    const uploader = loggingRole(this);

    const folder = (name: string, takes: (file: string) => boolean): ISource =>
      Source.asset(assetFolder(this, name, new Map([...files].filter(([file]) => takes(file)))));
    const upload = (kind: keyof typeof CACHE_CONTROL, sources: ISource[]): BucketDeployment =>
      new BucketDeployment(this, kind, {
        ...uploader,
        sources,
        destinationBucket: bucket,
        cacheControl: [CacheControl.fromString(CACHE_CONTROL[kind])],
        prune: false,
      });

    const assets = upload('assets', [folder('assets', isHashed)]);
    const pages = upload('pages', [
      folder('pages', (file) => !isHashed(file)),
      // A later source overwrites an earlier one. The address is known only once CloudFront exists.
      Source.data(INDEX, String(files.get(INDEX)).replaceAll(SITE_URL_MARKER, siteUrl)),
    ]);
    pages.node.addDependency(assets);

    // Both uploads share one function, which CDK puts at the top of the stack.
    for (const child of Stack.of(this).node.children) {
      if (!child.node.id.startsWith('Custom::CDKBucketDeployment')) continue;
      Validations.of(child).acknowledge({
        id: 'AwsSolutions-L1',
        reason: 'CDK chooses the Python that its uploader and the AWS CLI in it run on.',
      });
    }
    Validations.of(uploader.role).acknowledge({
      id: 'AwsSolutions-IAM5',
      reason: "CDK's uploader copies any file from CDK's asset bucket to the site's, and reaches no other.",
    });
  }
}
